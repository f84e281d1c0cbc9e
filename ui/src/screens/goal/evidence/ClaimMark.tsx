import { Box, Popover, Stack, Text } from "@mantine/core";
import { t } from "i18next";
import { type ReactNode, useState } from "react";
import type { Claim, Found } from "../../../backend/backend";
import { Exact } from "../../../parts/Exact";
import type { Marks } from "../../../parts/Prose";
import { dotted } from "../../../text/format";
import classes from "./evidence.module.css";

export function marksOf(claims: Claim[]): Marks {
  return {
    ranges: claims,
    show: (index, words) => claims[index] && <ClaimMark claim={claims[index]}>{words}</ClaimMark>,
  };
}

function ClaimMark({ claim: { text, found }, children }: { claim: Claim; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      opened={isOpen}
      onChange={setOpen}
      width={380}
      shadow="md"
      withArrow
      middlewares={{ inline: true, flip: true, shift: true }}
    >
      <Popover.Target>
        <Box
          component="mark"
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a real button cannot break across lines
          role="button"
          tabIndex={0}
          className={classes.claim}
          data-unsourced={!found || undefined}
          aria-label={t(found ? "evidence.sourceOf" : "evidence.noneFor", { text })}
          onClick={() => setOpen(!isOpen)}
          onKeyDown={(event) => {
            if (event.key === "Escape") setOpen(false);
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            setOpen(!isOpen);
          }}
        >
          {children}
        </Box>
      </Popover.Target>
      <Popover.Dropdown>
        {found ? (
          <Source found={found} />
        ) : (
          <Text size="sm">
            <b>{t("evidence.none")}</b> {t("evidence.noneHelp")}
          </Text>
        )}
      </Popover.Dropdown>
    </Popover>
  );
}

function Source({ found: { kind, name, place, excerpt } }: { found: Found }) {
  return (
    <Stack gap={4}>
      <Text size="xs" c="dimmed">
        {t(`evidence.kind.${kind}`)}
      </Text>
      <Text size="sm" fw={560} lineClamp={4} className="verbatim">
        {dotted(name, place)}
      </Text>
      <Exact>{excerpt}</Exact>
    </Stack>
  );
}
