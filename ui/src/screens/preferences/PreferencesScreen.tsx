import { t } from "i18next";
import { LanguagePicker } from "../../parts/LanguagePicker";
import { Heading, Page, Section } from "../../parts/Page";
import { YourData } from "../keeping/YourData";
import { Background, Notifications } from "./Alerts";
import { Appearance } from "./Appearance";
import { Updates } from "./Updates";

export default function PreferencesScreen() {
  return (
    <Page>
      <Heading title={t("preferences.title")} lead={t("preferences.lead")} />
      <Section title={t("preferences.language")} lead={t("preferences.languageLead")}>
        <LanguagePicker />
      </Section>
      <Appearance />
      <Notifications />
      <Background />
      <Updates />
      <YourData />
    </Page>
  );
}
