import { Button, Group, Text, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { backend, type Program } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { Ask } from "../../parts/Ask";
import { CommandFields } from "../../parts/CommandFields";
import { Item } from "../../parts/Item";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";
import { Status } from "../../parts/Status";
import { filled, isBlank } from "../../text/format";

export function Agents() {
  const saved = useSuspenseQuery(queries.agents()).data;
  const found = useQuery(queries.foundAgents()).data;
  const adding = useMutation({ mutationFn: (program: Program) => backend.saveAgent(program) });
  const [isTyping, setTyping] = useState(false);
  const offered = found?.filter(({ program }) => saved.every(({ name }) => name !== program.name));
  return (
    <>
      <Text size="sm" c="dimmed">
        {t("agents.lead")} {found?.length === 0 && t("agents.noneFound")}
      </Text>
      {saved.map(({ name, command, args }) => (
        <Item
          key={name}
          name={name}
          marks={<Status pill sign={["done", CircleCheck]} label={t("agents.added")} />}
          detail={[command, ...args].join(" ")}
          actions={<RemoveButton name={name} help={t("agents.removeHelp")} action={() => backend.removeAgent(name)} />}
        />
      ))}
      {offered?.map(({ program, title, missing }) => (
        <Item
          key={program.name}
          name={title}
          detail={missing ?? t("agents.found")}
          actions={
            !missing && (
              <Button size="xs" variant="default" disabled={adding.isPending} onClick={() => adding.mutate(program)}>
                {t("agents.add")}
              </Button>
            )
          }
        />
      ))}
      <Problem error={adding.error} />
      <Group>
        <Button variant="default" onClick={() => setTyping(true)}>
          {t("agents.byCommand")}
        </Button>
      </Group>
      {isTyping && <AgentDialog onClose={() => setTyping(false)} />}
    </>
  );
}

function AgentDialog({ onClose }: { onClose: () => void }) {
  const [{ name, command, args }, edit] = useSetState<Program>({ name: "", command: "", args: [] });
  return (
    <Ask
      title={t("agents.byCommand")}
      help={t("agents.byCommandHelp")}
      confirm={t("agents.add")}
      incomplete={isBlank(name) || isBlank(command)}
      action={() => backend.saveAgent({ name: name.trim(), command: command.trim(), args: filled(args) })}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t("program.name")}
        value={name}
        onChange={(event) => edit({ name: event.currentTarget.value })}
      />
      <CommandFields command={command} args={args} onChange={edit} />
    </Ask>
  );
}
