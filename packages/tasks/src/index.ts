export { auditTasks, referenceWrites } from "./audit.ts";
export { type Catalogue, loadCatalogue } from "./catalogue.ts";
export { withCustomer } from "./customers.ts";
