import { Button, CloseButton, Highlight, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useInfiniteQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { LibraryBig, Search, SearchX } from "lucide-react";
import { useState } from "react";
import type { LibraryRow } from "../../backend/backend";
import { desk } from "../../backend/desk";
import { projectName } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Empty } from "../../parts/Empty";
import { Heading, Page } from "../../parts/Page";
import { PaneItem, Panes } from "../../parts/Panes";
import { Status } from "../../parts/Status";
import { useNavigation } from "../../shell/navigation";
import { moment } from "../../text/format";
import { InGoal } from "../goal/sign-off/InGoal";
import { DocumentPane } from "./DocumentPane";
import { standingOf } from "./versions";

const TYPING_PAUSE_MS = 150;

export default function LibraryScreen({ goal }: { goal?: number }) {
  const [typed, setTyped] = useState("");
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const [picked, setPicked] = useState({ query, goal });
  const found = useInfiniteQuery({ ...desk.library(useCompany().id, query), throwOnError: true });
  if (!found.data) return null;
  const rows = found.data.pages.flatMap((page) => page.rows);
  if (rows.length === 0 && !typed && !query && !found.isPlaceholderData) return <NoDocuments />;

  // A new search opens its best match. A document that was asked for by name may lie beyond the list.
  const shown = (picked.query === query && picked.goal) || rows[0]?.document.goal;
  const older = (
    <Button size="xs" variant="default" loading={found.isFetchingNextPage} onClick={() => void found.fetchNextPage()}>
      {t("library.older")}
    </Button>
  );
  const count = t(found.data.pages[0]?.has_more ? "library.best" : "library.found", { count: rows.length });
  return (
    <Panes
      title={t("library.title")}
      head={<SearchBox value={typed} onChange={setTyped} />}
      foot={query ? <output>{count}</output> : found.hasNextPage && older}
      items={rows}
      current={rows.find((row) => row.document.goal === shown)}
      keyOf={(row) => row.document.goal}
      onPick={(row) => setPicked({ query, goal: row.document.goal })}
      show={(row) => <Item row={row} query={query} />}
      paneLabel={t("library.pane")}
    >
      {shown === undefined ? (
        <Empty icon={SearchX} title={t("library.noMatch")} help={t("library.noMatchHelp")} />
      ) : (
        <InGoal id={shown}>
          <DocumentPane />
        </InGoal>
      )}
    </Panes>
  );
}

function SearchBox({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  return (
    <TextInput
      aria-label={t("library.search")}
      placeholder={t("library.search")}
      leftSection={<Search size={14} />}
      rightSection={value && <CloseButton aria-label={t("library.clear")} onClick={() => onChange("")} />}
      maxLength={200}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Item({ row: { document, excerpt }, query }: { row: LibraryRow; query: string }) {
  return (
    <PaneItem title={document.title} mark={<Status {...standingOf(document.state)} />} time={moment(document.at)}>
      {excerpt ? (
        <Highlight span inherit highlight={query.split(/\s+/)}>
          {excerpt}
        </Highlight>
      ) : (
        `${projectName(document.project)} · ${t("library.versionCount", { count: document.versions })}`
      )}
    </PaneItem>
  );
}

function NoDocuments() {
  const { go } = useNavigation();
  return (
    <Page>
      <Heading title={t("library.title")} />
      <Empty icon={LibraryBig} title={t("library.empty")} help={t("library.emptyHelp")}>
        <Button onClick={() => go({ screen: "new-goal" })}>{t("home.giveGoal")}</Button>
      </Empty>
    </Page>
  );
}
