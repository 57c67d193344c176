import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import * as client from "openid-client";
import type { OidcOptions } from "../options.ts";
import type { Site } from "../site.ts";
import { cookieOptions } from "./sessions.ts";

export const CALLBACK_PATH = "/sign-in/oidc/callback";
const COOKIE = "agent-wait-oidc";
const FLOW_SECONDS = 600;

/** What ties the provider's reply to the browser that set out. */
interface Flow {
  readonly version: 1;
  readonly verifier: string;
  readonly state: string;
  readonly nonce: string;
  readonly next: string;
}

/** The authorization code flow with PKCE. Its state is in a signed cookie, so any replica can finish it. */
export class Oidc {
  readonly #site: Site;
  readonly #options: OidcOptions;
  readonly #redirectUri: string;
  #configuration: client.Configuration | undefined;

  constructor(site: Site, options: OidcOptions) {
    this.#site = site;
    this.#options = options;
    this.#redirectUri = `${site.gateway.publicUrl}${CALLBACK_PATH}`;
  }

  /** Resolves to the provider's sign-in page. */
  async begin(c: Context, next: string): Promise<string> {
    const flow: Flow = {
      version: 1,
      verifier: client.randomPKCECodeVerifier(),
      state: client.randomState(),
      nonce: client.randomNonce(),
      next,
    };
    const url = client.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: this.#redirectUri,
      scope: this.#options.scope ?? "openid email",
      code_challenge: await client.calculatePKCECodeChallenge(flow.verifier),
      code_challenge_method: "S256",
      state: flow.state,
      nonce: flow.nonce,
    });
    const cookie = { ...cookieOptions(c, this.#site), maxAge: FLOW_SECONDS };
    await setSignedCookie(c, COOKIE, JSON.stringify(flow), this.#secret(), cookie);
    return url.href;
  }

  /**
   * `null` if this browser began no sign-in. `address` is `null` if the provider vouches for none.
   * Throws if the provider refuses, or its reply does not check out.
   */
  async finish(c: Context): Promise<{ address: string | null; next: string } | null> {
    const cookie = cookieOptions(c, this.#site);
    const saved = await getSignedCookie(c, this.#secret(), COOKIE, cookie.prefix);
    deleteCookie(c, COOKIE, cookie);
    const flow = saved ? (JSON.parse(saved) as Flow) : null;
    if (flow?.version !== 1) return null;

    const configuration = await this.#discover();
    const reply = new URL(this.#redirectUri + new URL(c.req.url).search);
    const tokens = await client.authorizationCodeGrant(configuration, reply, {
      pkceCodeVerifier: flow.verifier,
      expectedState: flow.state,
      expectedNonce: flow.nonce,
    });

    const { claim = "email" } = this.#options;
    const identity = tokens.claims();
    // Some providers put the profile in the ID token, and others only serve it on request.
    const claims =
      identity && !(claim in identity)
        ? await client.fetchUserInfo(configuration, tokens.access_token, identity.sub)
        : identity;
    const address = claims?.[claim];
    const vouched = claim !== "email" || claims?.email_verified === true;
    return { address: vouched && typeof address === "string" ? address : null, next: flow.next };
  }

  // Done on first use and kept only on success, so that a provider's outage cannot stop the gateway.
  async #discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret, authMethod } = this.#options;
    const basic = authMethod === "client_secret_basic" ? client.ClientSecretBasic() : undefined;
    const url = new URL(issuer);
    this.#configuration ??= await client.discovery(url, clientId, clientSecret, basic, {
      execute: url.protocol === "http:" ? [client.allowInsecureRequests] : [],
    });
    return this.#configuration;
  }

  #secret(): string {
    return this.#site.gateway.secretFor("inbox.oidc");
  }
}
