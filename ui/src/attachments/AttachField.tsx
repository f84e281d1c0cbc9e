import { Button, Group, Input, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { Paperclip } from "lucide-react";
import { type Attached, backend, type Picked } from "../backend/backend";
import { Problem } from "../parts/Problem";
import classes from "./attachments.module.css";
import { Preview } from "./Preview";
import { useFileDrop } from "./useFileDrop";

export type Chosen = Picked & Attached;

/** What is attached already stays as it is. */
export function withPicks(chosen: Chosen[], picks: Picked[]): Chosen[] {
  const fresh = picks.filter(({ id }) => chosen.every((one) => one.id !== id));
  return [...chosen, ...fresh.map((picked) => ({ ...picked, private: false }))];
}

/** While this is on screen, files that are dropped anywhere on the window are attached. */
export function AttachField({ chosen, onChange }: { chosen: Chosen[]; onChange: (chosen: Chosen[]) => void }) {
  const add = (picks: Picked[]) => onChange(withPicks(chosen, picks));
  const picking = useMutation({ mutationFn: (folder: boolean) => backend.pickAttachments(folder), onSuccess: add });
  const isOver = useFileDrop(add);

  return (
    <Input.Wrapper label={t("attach.label")} labelElement="div" description={t("attach.help")}>
      <Stack gap={6}>
        {chosen.length > 0 && (
          <ul className={classes.chosen}>
            {chosen.map((one, index) => (
              <Preview
                key={one.id}
                picked={one}
                onMark={(staysHere) => onChange(chosen.with(index, { ...one, private: staysHere }))}
                onRemove={() => onChange(chosen.toSpliced(index, 1))}
              />
            ))}
          </ul>
        )}
        <Group gap="xs" wrap="nowrap" className={classes.target} data-over={isOver || undefined}>
          <Paperclip size={15} />
          <Text size="sm" flex={1}>
            {t(isOver ? "attach.letGo" : "attach.dropHere")}
          </Text>
          {[false, true].map((folder) => (
            <Button
              key={`${folder}`}
              size="xs"
              variant="default"
              disabled={picking.isPending}
              onClick={() => picking.mutate(folder)}
            >
              {t(folder ? "attach.pickFolder" : "attach.pickFiles")}
            </Button>
          ))}
        </Group>
        {chosen.some((one) => one.private) && (
          <Text size="xs" c="dimmed">
            {t("privacy.attachmentHelp")}
          </Text>
        )}
        <Problem error={picking.error} />
      </Stack>
    </Input.Wrapper>
  );
}
