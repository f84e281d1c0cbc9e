import { Button, Group, NativeSelect, Tabs, Text, TextInput } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Lightbulb, ListOrdered, NotebookPen, Plus, Search } from "lucide-react";
import { useState } from "react";
import type { Memo } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { projectChoices } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Empty } from "../../parts/Empty";
import { Heading, Page } from "../../parts/Page";
import { Rows } from "../../parts/Rows";
import { ShowMore } from "../../parts/ShowMore";
import { useNavigation } from "../../shell/navigation";
import { AddMemo } from "./AddMemo";
import classes from "./memory.module.css";
import { MemoRow } from "./MemoRow";
import { learning } from "./queries";

const SHELVES = { facts: NotebookPen, lessons: Lightbulb, playbooks: ListOrdered };
type Shelf = keyof typeof SHELVES;

const shelfOf = ({ kind }: Memo): Shelf =>
  kind === "lesson" ? "lessons" : kind === "playbook" ? "playbooks" : "facts";
const rank = ({ pinned, retired }: Memo) => (pinned ? 0 : retired ? 2 : 1);

export default function MemoryScreen({ project: sought, memo: found }: { project?: string; memo?: number }) {
  const { id } = useCompany();
  const { go } = useNavigation();
  const projects = useSuspenseQuery(queries.projects(id)).data.map(({ name }) => name);
  const all = useSuspenseQuery(learning.memos(id)).data;
  // It opens where something was last learned, and stays there when that is deleted.
  const [latest] = useState(() => all.toSorted((a, b) => b.id - a.id)[0]?.project);
  const project = sought ?? latest ?? projects[0] ?? "";
  const wanted = all.find((memo) => memo.id === found);
  const [shelf, setShelf] = useState<Shelf>(wanted ? shelfOf(wanted) : "facts");
  const [search, setSearch] = useState("");
  const [isAdding, setAdding] = useState(false);

  const words = search.trim().toLowerCase();
  const matches = (memo: Memo) => `${memo.text} ${memo.situation} ${memo.role}`.toLowerCase().includes(words);
  const on = (which: Shelf) =>
    all.filter((memo) => memo.project === project && shelfOf(memo) === which && matches(memo));
  // What the boss came for is at the top, however many there are.
  const memos = on(shelf).sort((a, b) => Number(b === wanted) - Number(a === wanted) || rank(a) - rank(b));
  const Icon = SHELVES[shelf];

  return (
    <Page>
      <Heading
        title={t("memory.title")}
        lead={t("memory.lead")}
        actions={
          projects.length > 1 && (
            <NativeSelect
              maw={220}
              aria-label={t("projects.project")}
              data={projectChoices(projects)}
              value={project}
              onChange={(event) => go({ screen: "memory", project: event.currentTarget.value })}
            />
          )
        }
      />
      <Tabs value={shelf} onChange={(value) => setShelf(value as Shelf)}>
        <Tabs.List>
          {(Object.keys(SHELVES) as Shelf[]).map((each) => (
            <Tabs.Tab key={each} value={each} rightSection={<span className={classes.count}>{on(each).length}</span>}>
              {t(`memory.shelf.${each}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={shelf} className={classes.shelf}>
          <Text size="sm" c="dimmed">
            {t(`memory.about.${shelf}`)}
          </Text>
          <Group gap="xs">
            <TextInput
              flex={1}
              type="search"
              aria-label={t("memory.search")}
              placeholder={t("memory.search")}
              leftSection={<Search />}
              value={search}
              onChange={(event) => setSearch(event.currentTarget.value)}
            />
            {shelf !== "playbooks" && (
              <Button variant="default" leftSection={<Plus />} onClick={() => setAdding(true)}>
                {t(`memory.add.${shelf}`)}
              </Button>
            )}
          </Group>
          {memos.length > 0 ? (
            <ShowMore key={`${shelf} ${project}`} items={memos}>
              {(shown) => (
                <Rows>
                  {shown.map((memo) => (
                    <MemoRow key={memo.id} memo={memo} isSought={memo === wanted} />
                  ))}
                </Rows>
              )}
            </ShowMore>
          ) : (
            <Empty
              icon={Icon}
              title={t(words ? "memory.notFound" : `memory.empty.${shelf}`)}
              help={t(words ? "memory.notFoundHelp" : `memory.emptyHelp.${shelf}`)}
            />
          )}
        </Tabs.Panel>
      </Tabs>
      {isAdding && <AddMemo project={project} isLesson={shelf === "lessons"} onClose={() => setAdding(false)} />}
    </Page>
  );
}
