import { Button, Group, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { backend, type SearchService } from "../../backend/backend";
import { KeyInput } from "../../parts/KeyInput";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";
import { Status } from "../../parts/Status";
import { isBlank } from "../../text/format";

type Name = SearchService["service"];
const SERVICES: Name[] = ["wikipedia", "brave", "tavily", "searxng"];

export function Search({ saved, hasKey }: { saved: SearchService; hasKey: boolean }) {
  const savedUrl = saved.service === "searxng" ? saved.url : "";
  const [service, setService] = useState(saved.service);
  const [url, setUrl] = useState(savedUrl);
  const [key, setKey] = useState("");
  const saving = useMutation({
    mutationFn: () =>
      backend.setSearch(service === "searxng" ? { service, url: url.trim() } : { service }, key.trim() || null),
    onSuccess: () => setKey(""),
  });
  const isSaved = service === saved.service;
  const isChanged = !isSaved || !isBlank(key) || (service === "searxng" && url.trim() !== savedUrl);
  const savedName = t(`search.services.${saved.service}`);

  async function removeKey() {
    await backend.setSearch({ service: "wikipedia" }, null);
    setService("wikipedia");
  }

  return (
    <Section title={t("search.title")} lead={t("search.lead")}>
      <Stack gap="sm" maw={420}>
        <NativeSelect
          label={t("search.service")}
          description={t(`search.help.${service}`)}
          data={SERVICES.map((value) => ({ value, label: t(`search.services.${value}`) }))}
          value={service}
          onChange={(event) => {
            setService(event.currentTarget.value as Name);
            // One service's key must not be saved as another's.
            setKey("");
            saving.reset();
          }}
        />
        {service === "searxng" && (
          <TextInput
            label={t("search.address")}
            spellCheck={false}
            value={url}
            onChange={(event) => setUrl(event.currentTarget.value)}
          />
        )}
        {(service === "brave" || service === "tavily") && (
          <KeyInput isSaved={isSaved && hasKey} value={key} onChange={setKey} />
        )}
        {hasKey && !isChanged && (
          <Group>
            <RemoveButton
              name={t("search.keyOf", { name: savedName })}
              help={t("search.removeHelp")}
              action={removeKey}
            />
          </Group>
        )}
        {hasKey && !isSaved && (
          <Text size="sm" c="dimmed">
            {t("search.leaving", { name: savedName })}
          </Text>
        )}
        <Problem error={saving.error} />
        {isChanged && (
          <Group>
            <Button loading={saving.isPending} onClick={() => saving.mutate()}>
              {t("common.save")}
            </Button>
          </Group>
        )}
        {!isChanged && saving.isSuccess && <Status sign={["done", CircleCheck]} label={t("saving.saved")} />}
      </Stack>
    </Section>
  );
}
