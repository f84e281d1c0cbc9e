import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type Company, type SavedCompany } from "../../backend/backend";
import { DescribeTeam } from "../chart/describe/DescribeTeam";

/** Drafts a team that becomes a company of its own. */
export function DescribeCompany({
  onCreated,
  onClose,
}: {
  onCreated: (saved: SavedCompany) => void;
  onClose: () => void;
}) {
  const creating = useMutation({ mutationFn: (team: Company) => backend.addCompany(team), onSuccess: onCreated });
  return (
    <DescribeTeam
      problem={creating.error}
      onClose={onClose}
      actions={(team) => (
        <Button loading={creating.isPending} onClick={() => creating.mutate(team)}>
          {t("describe.create")}
        </Button>
      )}
    />
  );
}
