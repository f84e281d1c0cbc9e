import { EmptyState } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  help: string;
  /** The button that leads on. */
  children?: ReactNode;
}

/** What stands in the place of a list with nothing in it yet. */
export function Empty({ icon: Icon, title, help, children }: Props) {
  return (
    <EmptyState mt={64} icon={<Icon />} withIndicatorBackground title={title} description={help}>
      {children && <EmptyState.Actions>{children}</EmptyState.Actions>}
    </EmptyState>
  );
}
