import { Checkbox, TagsInput } from "@mantine/core";
import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type ToolPolicy } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { useSavedAsTyped } from "../../backend/useSavedAsTyped";
import { Fold } from "../../parts/Fold";
import { Notice } from "../../parts/Notice";
import { CountInput } from "../../parts/numbers";
import { Heading, Page, Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { Connections } from "./Connections";
import { Search } from "./Search";
import { Skills } from "./Skills";

export default function ToolsScreen() {
  const { settings, has_sandbox, has_search_key } = useSuspenseQuery(queries.tools()).data;
  const { allow_commands_in_sandbox, allowed_hosts } = settings;

  const change = (fields: Partial<ToolPolicy>) =>
    backend.setToolPolicy({ allow_commands_in_sandbox, allowed_hosts, seconds: settings.seconds, ...fields });
  const saving = useMutation({ mutationFn: change });
  const timeLimit = useSavedAsTyped(settings.seconds, (seconds) => change({ seconds })).field;

  return (
    <Page>
      <Heading title={t("tools.title")} lead={t("tools.lead")} />
      <Problem error={saving.error} />
      <Search saved={settings.search} hasKey={has_search_key} />
      <Section title={t("tools.commands")} lead={has_sandbox ? t("tools.commandsLead") : undefined}>
        {has_sandbox ? (
          <Checkbox
            label={t("tools.allowCommands")}
            description={t("tools.allowCommandsHelp")}
            checked={allow_commands_in_sandbox}
            onChange={(event) => saving.mutate({ allow_commands_in_sandbox: event.currentTarget.checked })}
          />
        ) : (
          <Notice tone="boss" title={t("tools.noSandbox")} text={t("tools.noSandboxHelp")} />
        )}
      </Section>
      <Connections servers={settings.mcp_servers} />
      <Skills skills={settings.skills} />
      <Fold label={t("common.advanced")}>
        <TagsInput
          label={t("tools.hosts")}
          description={t("tools.hostsHelp")}
          placeholder={t("common.typeAndEnter")}
          value={allowed_hosts}
          onChange={(hosts) => saving.mutate({ allowed_hosts: hosts })}
        />
        <CountInput
          maw={360}
          label={t("tools.seconds")}
          {...timeLimit}
          onChange={(seconds) => seconds !== null && timeLimit.onChange(seconds)}
        />
      </Fold>
    </Page>
  );
}
