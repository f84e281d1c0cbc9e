import { Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { Hand } from "lucide-react";
import { useState } from "react";
import { backend, type Level, type McpServer } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { Fold } from "../../parts/Fold";
import { Item } from "../../parts/Item";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";
import { Status } from "../../parts/Status";
import { ConnectionDialog } from "./ConnectionDialog";

const CLASSES = ["none", "read", "write", "run", "destroy"] as const;

export function Connections({ servers }: { servers: McpServer[] }) {
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title={t("mcp.title")}
      lead={t("mcp.lead")}
      actions={
        <Button variant="default" onClick={() => setAdding(true)}>
          {t("mcp.add")}
        </Button>
      }
    >
      {servers.map((server) => (
        <Connection key={server.name} server={server} />
      ))}
      {isAdding && <ConnectionDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function Connection({ server: { name, command, args, url, tools } }: { server: McpServer }) {
  const refreshing = useMutation({ mutationFn: () => backend.refreshMcpServer(name) });
  const classing = useDoing();
  const actions = (
    <>
      <Button size="xs" variant="default" loading={refreshing.isPending} onClick={() => refreshing.mutate()}>
        {t("mcp.refresh")}
      </Button>
      <RemoveButton name={name} help={t("mcp.removeHelp")} action={() => backend.removeMcpServer(name)} />
    </>
  );
  return (
    <Item name={name} detail={url ?? [command, ...args].join(" ")} actions={actions}>
      <Problem error={refreshing.error ?? classing.error} />
      <Fold label={t("mcp.tools", { count: tools.length })}>
        <Text size="xs" c="dimmed">
          {t("mcp.toolsHelp")}
        </Text>
        {tools.map((tool) => (
          <Group key={tool.name} wrap="nowrap">
            <Stack gap={0} flex={1} miw={0}>
              <Text size="sm" fw={540}>
                {tool.name}
              </Text>
              <Text size="xs" c="dimmed" lineClamp={2} title={tool.description}>
                {tool.description}
              </Text>
            </Stack>
            {tool.destructive ? (
              <Status sign={["boss", Hand]} label={t("mcp.destructive")} />
            ) : (
              <NativeSelect
                size="xs"
                aria-label={t("mcp.classOf", { name: tool.name })}
                data={CLASSES.map((value) => ({ value, label: t(`mcp.classes.${value}`) }))}
                value={tool.level ?? "none"}
                onChange={({ currentTarget: { value } }) =>
                  classing.mutate(() =>
                    backend.classMcpTool(name, tool.name, value === "none" ? null : (value as Level)),
                  )
                }
              />
            )}
          </Group>
        ))}
      </Fold>
    </Item>
  );
}
