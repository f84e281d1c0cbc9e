import { createTheme, type CSSVariablesResolver } from "@mantine/core";
import { t } from "i18next";
import type { Language } from "../backend/backend";

const dialogProps = (lng: Language) => ({
  padding: "lg",
  overlayProps: { backgroundOpacity: 0.3 },
  closeButtonProps: { "aria-label": t("common.close", { lng }) },
  // The page itself never scrolls, and the lock writes a style that the content security policy refuses.
  lockScroll: false,
});
// Named, or a system that is not set to Chinese may draw the characters in their Japanese forms. Headings use these
// too: the Chinese serifs that systems ship are too thin on a screen.
const CHINESE = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC'";

/** Paper, and the blue ink of Bureau's icon. Amber is kept for what waits for the boss. */
export const makeTheme = (language: Language) =>
  createTheme({
    fontFamily: `${language === "zh" ? "'Chinese marks', " : ""}'Inter Variable', ${CHINESE}, system-ui, sans-serif`,
    // Mantine's own list falls to Courier on Linux, which is too thin to read a command in.
    fontFamilyMonospace: "Menlo, Consolas, 'DejaVu Sans Mono', 'Noto Sans Mono', monospace",
    headings: {
      fontFamily: `'Source Serif 4 Variable', Georgia, ${CHINESE}, serif`,
      fontWeight: "560",
      sizes: {
        h1: { fontSize: "26px", lineHeight: "1.25" },
        h2: { fontSize: "19px", lineHeight: "1.3" },
        h3: { fontSize: "16px", lineHeight: "1.4" },
      },
    },
    fontSizes: { xs: "12px", sm: "13.5px", md: "14px", lg: "16px", xl: "18px" },
    defaultRadius: 7,
    cursorType: "pointer",
    respectReducedMotion: true,
    primaryColor: "ink",
    primaryShade: { light: 7, dark: 6 },
    // prettier-ignore
    colors: {
      ink: ["#eff0fb", "#dee1f7", "#bcc2f0", "#a3abf2", "#949df0", "#6772dc", "#515cc9", "#3a43a8", "#2e368f", "#232a74"],
      gray: ["#f7f5f1", "#f0eee8", "#e7e4dc", "#dedad1", "#d0cbc0", "#a9a498", "#6b685f", "#55524b", "#393732", "#22211e"],
      dark: ["#e5e5e9", "#c2c3ca", "#9c9ea9", "#858894", "#3a3c45", "#2c2e35", "#23252b", "#1a1b20", "#141519", "#0f1013"],
    },
    components: {
      InputWrapper: { styles: { label: { marginBottom: 3 }, description: { marginBottom: 6 } } },
      Textarea: { defaultProps: { autosize: true, minRows: 2 } },
      Button: { styles: { root: { fontWeight: 540 } } },
      Menu: { defaultProps: { shadow: "md", position: "bottom-end", withInitialFocusPlaceholder: false } },
      Loader: { defaultProps: { role: "status" } },
      Anchor: { defaultProps: { underline: "always" } },
      Modal: { defaultProps: { ...dialogProps(language), centered: true, radius: 12 } },
      Drawer: { defaultProps: { ...dialogProps(language), position: "right" } },
    },
  });

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-body": "#fdfcfa",
    "--mantine-color-text": "#22211e",
    "--mantine-color-placeholder": "#757166",
    "--mantine-color-error": "var(--failed)",
  },
  dark: { "--mantine-color-placeholder": "#9194a0", "--mantine-color-error": "var(--failed)" },
});
