import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** Any port, since a tunnel may change it. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Loopback alone does not keep out a web page in the user's own browser. The host check stops a name that was
 * pointed at 127.0.0.1; the others stop another site's forms and scripts. A link from elsewhere may open a page.
 */
export const ownPagesOnly: MiddlewareHandler = async ({ req, json }, next) => {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": destination } = req.header();
  if (!OWN_HOST.test(host))
    return json({ error: "The review app answers only at 127.0.0.1 or localhost." }, 403);
  const followsLink = req.method === "GET" && destination === "document" && !req.path.startsWith("/api/");
  const foreignSite = site !== "none" && site !== "same-origin" && !followsLink;
  if (foreignSite || (origin !== undefined && origin !== `http://${host}`)) {
    return json({ error: "The review app answers only its own pages." }, 403);
  }
  return next();
};

const SELF = ["'self'"];
const NONE = ["'none'"];

export const noOutsideRequests: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  // Under `no-referrer`, a browser may send the app's own posts with a `null` origin.
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});
