// What the oldest supported Safari lacks, by MDN's compatibility data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const oldest = 15.4;
export const browsers = [`safari ${oldest}`, `ios_saf ${oldest}`];

const version = (text) => parseFloat(String(text).replace("≤", ""));

/** Whether a feature of the data works there, with no prefix and no flag. */
export function works(feature) {
  return [feature.__compat.support.safari].flat().some((support) => {
    const isPlain = !support.prefix && !support.alternative_name && !support.flags;
    return isPlain && version(support.version_added) <= oldest && !(version(support.version_removed) <= oldest);
  });
}

/** The named features under a node of the data, as [name, feature]. */
export const featuresOf = (node) => Object.entries(node).filter(([, feature]) => feature.__compat);

/** The names under a node of the data that do not work there. */
export const missingFrom = (node) => featuresOf(node).filter(([, feature]) => !works(feature)).map(([name]) => name);
