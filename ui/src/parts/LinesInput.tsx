import { Button, CloseButton, Group, Input, Stack, Textarea } from "@mantine/core";
import { t } from "i18next";
import { Plus } from "lucide-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { takesEnter } from "./keys";

interface Props {
  label: string;
  description?: string;
  /** The name of one line, for those who cannot see the list. */
  lineLabel: (number: number) => string;
  addLabel: string;
  placeholder?: string;
  lines: string[];
  onChange: (lines: string[]) => void;
}

/** A list of sentences. Enter starts the next. */
export function LinesInput({ label, description, lineLabel, addLabel, placeholder, lines, onChange }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const shown = lines.length > 0 ? lines : [""];

  function addAt(index: number) {
    flushSync(() => onChange(shown.toSpliced(index, 0, "")));
    list.current?.querySelectorAll("textarea")[index]?.focus();
  }

  return (
    <Input.Wrapper label={label} labelElement="div" description={description}>
      <Stack gap={6} ref={list}>
        {shown.map((line, index) => (
          <Textarea
            key={index}
            minRows={1}
            aria-label={lineLabel(index + 1)}
            placeholder={index === 0 ? placeholder : undefined}
            value={line}
            onChange={(event) => onChange(shown.with(index, event.currentTarget.value))}
            onKeyDown={(event) => takesEnter(event) && addAt(index + 1)}
            rightSection={
              (line || shown.length > 1) && (
                <CloseButton
                  size="sm"
                  aria-label={t("common.remove", { what: lineLabel(index + 1) })}
                  onClick={() => onChange(shown.toSpliced(index, 1))}
                />
              )
            }
          />
        ))}
        <AddLine label={addLabel} onClick={() => addAt(shown.length)} />
      </Stack>
    </Input.Wrapper>
  );
}

export function AddLine({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Group>
      <Button variant="subtle" size="compact-xs" leftSection={<Plus size={13} />} onClick={onClick}>
        {label}
      </Button>
    </Group>
  );
}
