import { NativeSelect } from "@mantine/core";
import type { TimeOfDay } from "../backend/backend";
import { clockTime, timeOfDay } from "../text/format";

const QUARTER_HOURS = Array.from({ length: 96 }, (_, at) => clockTime({ hour: at >> 2, minute: (at % 4) * 15 }));

interface Props {
  label: string;
  value: TimeOfDay;
  onChange: (value: TimeOfDay) => void;
}

export function TimeField({ label, value, onChange }: Props) {
  return (
    <NativeSelect
      miw={110}
      label={label}
      // The command can set any minute.
      data={[...new Set([...QUARTER_HOURS, clockTime(value)])].toSorted()}
      value={clockTime(value)}
      onChange={(event) => onChange(timeOfDay(event.currentTarget.value))}
    />
  );
}
