import { Button, Group, Title } from "@mantine/core";
import { useCallbackRef } from "@mantine/hooks";
import { t } from "i18next";
import { History, Plus, Redo2, Undo2 } from "lucide-react";
import { type PointerEvent, useRef, useState } from "react";
import { Refusal, SaveState } from "../../company/SaveState";
import { CompanyContext } from "../../company/useCompany";
import { NotDone } from "../../parts/NotDone";
import { AddEmployee } from "./AddEmployee";
import { Canvas, focusCursor } from "./canvas/Canvas";
import { neighbour } from "./canvas/geometry";
import { Ghost } from "./canvas/Ghost";
import { News, Pulse, ViewTools } from "./canvas/Overlays";
import { useDragging } from "./canvas/useDragging";
import { useLife } from "./canvas/useLife";
import { useSeats } from "./canvas/useSeats";
import { useViewport } from "./canvas/useViewport";
import classes from "./chart.module.css";
import { DescribeForChart } from "./describe/DescribeForChart";
import type { Recruit } from "./editor/edits";
import { useEditor } from "./editor/useEditor";
import { useKeys } from "./editor/useKeys";
import { ExportMenu } from "./ExportMenu";
import { KeysDialog } from "./KeysDialog";
import { MoveDialog } from "./MoveDialog";
import { Palette } from "./palette/Palette";
import { Search } from "./Search";
import { SelectionPanel } from "./SelectionPanel";
import { Tool } from "./Tool";
import { Versions } from "./Versions";
import { Warnings } from "./Warnings";

type Dialog = "add" | "move" | "describe" | "versions" | "keys";

export default function ChartScreen() {
  const editor = useEditor();
  const { history, company, selected, cursor } = editor;
  const seats = useSeats(company, editor.shown);
  const viewport = useViewport(seats, editor.spotlight);
  const dragging = useDragging(editor, seats, viewport);
  const life = useLife(editor);
  const [dialog, open] = useState<Dialog>();
  const close = () => open(undefined);
  const search = useRef<HTMLInputElement>(null);
  const backToChart = () => focusCursor(viewport.canvas);

  function walk({ key }: KeyboardEvent, keeping: string[]) {
    const from = seats.find((seat) => seat.id === cursor);
    // Going down from a folded team's manager unfolds it.
    const hidden = key === "ArrowDown" ? editor.reports.get(cursor)?.[0] : undefined;
    const to = ((from && neighbour(seats, from, key)) ?? hidden)?.id ?? cursor;
    editor.select([...keeping.filter((id) => id !== to), to]);
  }

  useKeys({
    walk: (event) => walk(event, []),
    extend: (event) => walk(event, selected),
    open() {
      if (selected.length === 0) return editor.select([cursor]);
      document.querySelector<HTMLElement>("[data-panel] :is(input, textarea)")?.focus();
    },
    selectAll() {
      editor.selectMany(company.employees.map((one) => one.id));
      viewport.canvas?.focus();
    },
    deselect: (event) => ((event.target as Element).closest("[data-panel]") ? backToChart() : editor.select([])),
    search: () => search.current?.focus(),
    add: () => open("add"),
    move: () => editor.people.length > 0 && open("move"),
    duplicate: () => editor.duplicate(false),
    duplicateTeam: () => editor.duplicate(true),
    remove: editor.remove,
    undo: history.undo,
    redo: history.redo,
    fold: () => editor.toggleFold(cursor),
    foldAll: editor.toggleAllFolds,
    zoomIn: viewport.zoomIn,
    zoomOut: viewport.zoomOut,
    fit: viewport.fit,
    keys: () => open("keys"),
  });
  const palette = {
    onPress: useCallbackRef((event: PointerEvent, recruit: Recruit) => dragging.pickUp(event, { recruit })),
    // The manager stays selected, so that a team can be filled one click after another.
    onHire: useCallbackRef((recruit: Recruit) => {
      editor.hire(recruit, editor.usualManager);
      editor.selectMany(selected);
    }),
    onDescribe: useCallbackRef(() => open("describe")),
  };

  return (
    <CompanyContext value={history.inHand}>
      <div className={classes.screen}>
        <header className={classes.head}>
          <Title order={1} fz={22} textWrap="nowrap">
            {t("chart.title")}
          </Title>
          <SaveState />
          <Group gap={8} wrap="nowrap" ml="auto">
            <Search
              ref={search}
              employees={company.employees}
              onFound={(id) => editor.select([id], { closeUp: true })}
              onLeave={backToChart}
            />
            <Group gap={0} wrap="nowrap">
              <Tool
                icon={Undo2}
                command="undo"
                label={t("chart.keys.does.undo")}
                disabled={!history.canUndo}
                onClick={history.undo}
              />
              <Tool
                icon={Redo2}
                command="redo"
                label={t("chart.keys.does.redo")}
                disabled={!history.canRedo}
                onClick={history.redo}
              />
              <Tool icon={History} label={t("chart.versions.title")} onClick={() => open("versions")} />
            </Group>
            <ExportMenu />
            <Button size="xs" leftSection={<Plus size={14} />} onClick={() => open("add")}>
              {t("chart.add")}
            </Button>
          </Group>
        </header>
        <div className={classes.notices}>
          <Refusal />
          <Warnings />
        </div>
        <div className={classes.board} data-has-panel={selected.length > 0 || undefined}>
          <Palette company={history.inHand.id} isDragging={dragging.drag !== undefined} {...palette} />
          <div className={classes.stage}>
            <Canvas
              editor={editor}
              seats={seats}
              viewport={viewport}
              dragging={dragging}
              life={life}
              isCovered={dialog !== undefined}
            />
            <Pulse editor={editor} life={life} />
            <News editor={editor} />
            <ViewTools editor={editor} viewport={viewport} onKeys={() => open("keys")} />
          </div>
          <SelectionPanel
            editor={editor}
            life={life}
            onMove={() => open("move")}
            onClose={() => {
              backToChart();
              editor.select([]);
            }}
          />
        </div>
      </div>
      <NotDone doing={editor.removing} />
      <Ghost editor={editor} dragging={dragging} />
      {dialog === "add" && <AddEmployee editor={editor} onClose={close} />}
      {dialog === "move" && <MoveDialog editor={editor} onClose={close} />}
      {dialog === "describe" && <DescribeForChart editor={editor} onClose={close} />}
      {dialog === "versions" && <Versions onReplacing={history.mark} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </CompanyContext>
  );
}
