export { serveReview } from "./server/serve.ts";
