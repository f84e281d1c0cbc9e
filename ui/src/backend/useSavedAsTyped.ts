import { useDebouncedCallback } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { messageOf } from "../parts/Problem";

// Long, because running work heeds a half-typed limit or brief. Leaving the field saves at once.
const TYPING_PAUSE_MS = 1500;

/** For a field with no Save button. */
export function useSavedAsTyped<Value>(saved: Value, save: (value: Value) => Promise<unknown>) {
  const [typed, setTyped] = useState<{ value: Value }>();
  const saving = useMutation({ mutationFn: (value: Value) => save(value) });
  const saveSoon = useDebouncedCallback((value: Value) => saving.mutate(value), {
    delay: TYPING_PAUSE_MS,
    flushOnUnmount: true,
  });
  return {
    isSaved: saving.isSuccess && saving.variables === typed?.value,
    field: {
      value: typed ? typed.value : saved,
      error: saving.error && messageOf(saving.error),
      onChange(value: Value) {
        setTyped({ value });
        saveSoon(value);
      },
      onBlur: () => saveSoon.flush(),
    },
  };
}
