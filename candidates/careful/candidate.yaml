version: 1
parent: null
hypothesis: Reading records before a write, and asking for a yes, prevents wrong and unwanted changes.
# Written from the Retail policy alone, with no task in view.
customers: []
