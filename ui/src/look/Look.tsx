import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/source-serif-4/wght.css";
import "@fontsource-variable/source-serif-4/wght-italic.css";
import "@mantine/core/styles.layer.css";
import "./global.css";

import { MantineProvider } from "@mantine/core";
import { LucideProvider } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useLanguage } from "../text/language";
import { cssVariables, makeTheme } from "./theme";
import { TitleBar } from "./TitleBar";

/** The content security policy refuses any style element without it. The development server has neither. */
const styleNonce = () => document.getElementById("style-nonce")?.nonce ?? "";

export function Look({ children }: { children: ReactNode }) {
  const language = useLanguage();
  const theme = useMemo(() => makeTheme(language), [language]);
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
      getStyleNonce={styleNonce}
    >
      <TitleBar />
      <LucideProvider size={16} strokeWidth={1.8}>
        {children}
      </LucideProvider>
    </MantineProvider>
  );
}
