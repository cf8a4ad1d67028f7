import safari from "./safari/styles.js";
import { browsers } from "./safari/support.js";

export default {
  plugins: ["stylelint-no-unsupported-browser-features", safari],
  rules: {
    "wordlink/safari": true,
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers,
        ignorePartialSupport: true,
        ignore: [
          // wordlink/safari holds these, and knows @supports.
          "css-container-queries",
          "css-container-query-units",
          // A page is whole without these.
          "css-paged-media",
          "css-resize",
          "css-scrollbar",
          "css-selection",
          "css-touch-action",
          "css3-cursors",
          "text-size-adjust",
        ],
      },
    ],
  },
};
