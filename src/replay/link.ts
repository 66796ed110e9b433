import { base64urlnopad } from "@scure/base";
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import { FORMAT_VERSION } from "../scenario/schema/fields.ts";
import { checkFileSize, decode } from "../scenario/text/read.ts";

/** What a link's fragment holds. A browser sends a fragment to no server. */
interface Link {
  readonly text: string;
  readonly seed: string;
  /** In rounds played: 2.5 is halfway through round 3. */
  readonly moment: number;
  /** The start of the fight's digest. */
  readonly digest: string;
  /** Of the format. A new link has the current one. */
  readonly version: number;
}

const DIGEST_LENGTH = 16;
const NAME = "the link";

export function fragmentOf({ text, seed, moment, digest }: Omit<Link, "version">): string {
  const fight = base64urlnopad.encode(deflateSync(strToU8(text), { level: 9 }));
  // The digest goes last, so that a link which was cut short is known by its absence.
  return new URLSearchParams({
    v: String(FORMAT_VERSION),
    seed,
    at: String(Number(moment.toFixed(4))),
    fight,
    digest: digest.slice(0, DIGEST_LENGTH),
  }).toString();
}

/** Reads a whole address or its fragment. It gives nothing for one that holds no fight. */
export function readLink(address: string): Link | undefined {
  const fields = new URLSearchParams(address.slice(address.indexOf("#") + 1).trim());
  const fight = fields.get("fight");
  if (fight === null) return undefined;
  const findings = new Findings(NAME);
  const version = Number(fields.get("v")) || 1;
  if (version > FORMAT_VERSION) findings.refuse([], "it needs a later Stormgrid");
  if (address.length > LIMITS.openedLink)
    findings.refuse([], `it is too long; the limit is ${LIMITS.openedLink} characters`);
  const digest = fields.get("digest") ?? "";
  const damaged = (): never => findings.refuse([], "it is damaged or was cut short; ask for it again, or for the file");
  if (digest.length < DIGEST_LENGTH) damaged();
  let bytes: Uint8Array;
  try {
    const packed = base64urlnopad.decode(fight);
    // Whatever does not fit in this buffer is dropped, which bounds what a small link can unpack to.
    bytes = inflateSync(packed, { out: new Uint8Array(LIMITS.fileBytes + 1) });
  } catch {
    return damaged();
  }
  checkFileSize(bytes.length, NAME);
  return {
    text: decode(bytes, NAME),
    seed: fields.get("seed") || "1",
    moment: Number(fields.get("at")) || 0,
    digest: digest.slice(0, DIGEST_LENGTH),
    version,
  };
}
