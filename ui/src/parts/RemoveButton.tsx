import { Button } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import { Ask } from "./Ask";

/** Asks first. `help` says what is lost. */
export function RemoveButton({ name, help, action }: { name: string; help: string; action: () => Promise<unknown> }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        variant="default"
        size="xs"
        aria-label={t("common.remove", { what: name })}
        onClick={() => setAsking(true)}
      >
        {t("common.removeIt")}
      </Button>
      {isAsking && (
        <Ask
          danger
          title={t("common.removeTitle", { name })}
          help={help}
          confirm={t("common.removeIt")}
          action={action}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
