"""The agent's tools. Each docstring is what the model reads, and each error is returned to it as text.

A tool must give the same answer for the same state: it may not read the clock or draw a random number.
"""

from typing import Literal

from tau2.environment.toolkit import ToolKitBase, ToolType, is_tool

from .data_model import Item, LibraryDB, Loan, Member


class LibraryTools(ToolKitBase):
    db: LibraryDB

    def _member(self, member_id: str) -> Member:
        if member_id not in self.db.members:
            raise ValueError("Member not found")
        return self.db.members[member_id]

    def _loan(self, loan_id: str) -> Loan:
        if loan_id not in self.db.loans:
            raise ValueError("Loan not found")
        return self.db.loans[loan_id]

    @is_tool(ToolType.READ)
    def get_member(self, member_id: str) -> Member:
        """Get a member's details.

        Args:
            member_id: The member's id, such as M100.
        """
        return self._member(member_id)

    @is_tool(ToolType.READ)
    def list_loans(self, member_id: str) -> list[Loan]:
        """List a member's loans.

        Args:
            member_id: The member's id, such as M100.
        """
        self._member(member_id)
        return [loan for loan in self.db.loans.values() if loan.member_id == member_id]

    @is_tool(ToolType.READ)
    def list_items(self) -> list[Item]:
        """List the items that the library lends."""
        return list(self.db.items.values())

    @is_tool(ToolType.WRITE)
    def renew_loan(self, loan_id: str) -> Loan:
        """Add seven days to a loan that is out.

        Args:
            loan_id: The loan's id, such as L500.
        """
        loan = self._loan(loan_id)
        if loan.status != "out":
            raise ValueError("Only a loan that is out can be renewed")
        loan.days += 7
        loan.renewals += 1
        return loan

    @is_tool(ToolType.WRITE)
    def cancel_loan(self, loan_id: str) -> Loan:
        """Cancel a loan that is requested and not yet picked up.

        Args:
            loan_id: The loan's id, such as L500.
        """
        loan = self._loan(loan_id)
        if loan.status != "requested":
            raise ValueError("Only a requested loan can be cancelled")
        loan.status = "cancelled"
        return loan

    @is_tool(ToolType.WRITE)
    def change_branch(self, member_id: str, branch: Literal["north", "south", "harbour"]) -> Member:
        """Change the branch at which a member picks up items.

        Args:
            member_id: The member's id, such as M100.
            branch: The new branch.
        """
        member = self._member(member_id)
        if branch not in ("north", "south", "harbour"):
            raise ValueError("Branch not found")
        member.branch = branch
        return member

    @is_tool(ToolType.GENERIC)
    def transfer_to_human_agents(self, summary: str) -> str:
        """Hand the conversation over to a librarian.

        Args:
            summary: What the member needs.
        """
        return "Transfer successful"
