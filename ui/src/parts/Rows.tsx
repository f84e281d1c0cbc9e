import { Text, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./parts.module.css";

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={classes.rows}>{children}</ul>;
}

/** A line of the list that leads somewhere. */
export function RowButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <li>
      <UnstyledButton className={classes.row} onClick={onClick}>
        {children}
      </UnstyledButton>
    </li>
  );
}

interface RowProps {
  title: string;
  detail: string;
  status: ReactNode;
  /** Between the title and the detail. */
  meter?: ReactNode;
  onClick: () => void;
}

export function Row({ title, detail, status, meter, onClick }: RowProps) {
  return (
    <RowButton onClick={onClick}>
      <Text span className={classes.rowWords}>
        <Text span fw={520} lineClamp={2}>
          {title}
        </Text>
        {meter}
        <Text span size="xs" c="dimmed" lineClamp={2}>
          {detail}
        </Text>
      </Text>
      {status}
    </RowButton>
  );
}
