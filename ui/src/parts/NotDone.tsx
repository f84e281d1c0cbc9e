import { Modal } from "@mantine/core";
import { t } from "i18next";
import { Problem } from "./Problem";

/** The refusal of a button that has no room for one beside it. */
export function NotDone({ doing: { error, reset } }: { doing: { error: unknown; reset: () => void } }) {
  return (
    <Modal opened={Boolean(error)} onClose={reset} title={t("common.notDone")}>
      <Problem error={error} />
    </Modal>
  );
}
