import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Card } from "./Card";

interface Props {
  name: string;
  marks?: ReactNode;
  detail?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A card for one thing that the boss has set up, or could. */
export function Item({ name, marks, detail, actions, children }: Props) {
  return (
    <Card component="section" aria-label={name}>
      <Group wrap="nowrap" gap="lg">
        <Stack gap={2} flex={1} miw={0}>
          <Group gap="xs">
            <Text fw={600}>{name}</Text>
            {marks}
          </Group>
          <Text size="sm" c="dimmed" className="verbatim">
            {detail}
          </Text>
        </Stack>
        <Group gap="xs" wrap="nowrap" flex="none">
          {actions}
        </Group>
      </Group>
      {children}
    </Card>
  );
}
