/** XML has no way to hold most control characters or half of a surrogate pair, and a name may have them. */
export function validXml(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}
