package catalog

import "github.com/wordlink/wordlink/handlers/app/blocklist"

// Verdict is [blocklist.Verdict].
type Verdict = blocklist.Verdict

// The verdicts of package blocklist.
const Allowed, Sensitive, Blocked = blocklist.Allowed, blocklist.Sensitive, blocklist.Blocked
