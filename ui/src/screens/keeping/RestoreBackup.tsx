import { Button, type ButtonProps } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { backend } from "../../backend/backend";
import { NotDone } from "../../parts/NotDone";

/** Bureau restarts by itself, unless it could not start: then `onRestored` must try again. */
export function RestoreBackup({ onRestored, ...props }: ButtonProps & { onRestored?: () => void }) {
  const restoring = useMutation({
    mutationFn: () => backend.restoreBackup(),
    onSuccess: (isRestored) => isRestored && onRestored?.(),
  });
  return (
    <>
      <Button variant="default" {...props} loading={restoring.isPending} onClick={() => restoring.mutate()}>
        {t("keeping.restore")}
      </Button>
      <NotDone doing={restoring} />
    </>
  );
}
