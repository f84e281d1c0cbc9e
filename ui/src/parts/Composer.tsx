import { Button, Group, Stack, Textarea } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { useEffect, useRef, useState } from "react";
import { isBlank } from "../text/format";
import { takesEnter } from "./keys";
import { Problem } from "./Problem";

interface Props {
  to: string;
  startsFocused?: boolean;
  send: (text: string) => Promise<unknown>;
}

/** Where the boss writes to an employee. The words stay until they are taken. */
export function Composer({ to, startsFocused, send }: Props) {
  const [text, setText] = useState("");
  const sending = useMutation({ mutationFn: () => send(text.trim()), onSuccess: () => setText("") });
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (startsFocused) box.current?.focus();
  }, [startsFocused]);
  const canSend = !isBlank(text) && !sending.isPending;
  return (
    <Stack gap="xs">
      <Problem error={sending.error} />
      <Group align="end" gap="xs" wrap="nowrap">
        <Textarea
          ref={box}
          data-autofocus
          flex={1}
          maxRows={8}
          aria-label={t("talk.message", { name: to })}
          placeholder={t("talk.message", { name: to })}
          readOnly={sending.isPending}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => takesEnter(event) && canSend && sending.mutate()}
        />
        <Button disabled={!canSend} onClick={() => sending.mutate()}>
          {t("talk.send")}
        </Button>
      </Group>
    </Stack>
  );
}
