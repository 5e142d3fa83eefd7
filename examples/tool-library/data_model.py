"""The records of db.json. tau2 compares them, after an episode, with those that the reference actions leave."""

from typing import Literal

from pydantic import BaseModel
from tau2.environment.db import DB


class Member(BaseModel):
    member_id: str
    name: str
    email: str
    branch: Literal["north", "south", "harbour"]
    fees_owed: int


class Item(BaseModel):
    item_id: str
    name: str


class Loan(BaseModel):
    loan_id: str
    member_id: str
    item_id: str
    status: Literal["requested", "out", "cancelled"]
    days: int
    renewals: int


class LibraryDB(DB):
    members: dict[str, Member]
    items: dict[str, Item]
    loans: dict[str, Loan]
