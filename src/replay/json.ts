import { LIMITS } from "../scenario/limits.ts";
import type { Findings } from "../scenario/problems.ts";

export function parseJson(text: string, findings: Findings): unknown {
  checkJsonSize(text, findings);
  try {
    return JSON.parse(text);
  } catch (error) {
    return findings.refuse([], `it is damaged or cut short: ${(error as Error).message}`);
  }
}

/** `JSON.parse` cannot be stopped, and a file of brackets takes twenty times its size in memory. */
function checkJsonSize(text: string, findings: Findings): void {
  let [marks, depth, isQuoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(char === "\\");
    else if (char === "]" || char === "}") depth--;
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > LIMITS.nesting)
        findings.refuse([], `it is nested more than ${LIMITS.nesting} deep`);
      if (++marks > LIMITS.replayMarks)
        findings.refuse([], `it is too large; the limit is ${LIMITS.replayMarks} commas and opening brackets`);
    }
  }
}
