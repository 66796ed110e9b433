import * as z from "zod";

// The page's security policy forbids `eval`, which zod tries as each schema is made. So the page and each of its workers
// import this first. The setting is global, which is why the library leaves it alone.
z.config({ jitless: true });
