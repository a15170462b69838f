import { ChevronDownIcon, ChevronRightIcon } from "@heroicons/react/24/outline";
import { Box, Group, Text, Tree, type TreeNodeData } from "@mantine/core";
import { useMemo } from "react";
import { Loaded } from "../parts/loaded.tsx";
import { Panel } from "../parts/panel.tsx";
import { useTopics } from "../parts/topic-select.tsx";
import { counted } from "../parts/wording.ts";

export function TopicTree() {
  const topics = useTopics();
  const roots = useMemo(() => {
    const children = Map.groupBy(topics.data ?? [], ({ parent_id }) => parent_id);
    const under = (parentId: string | null): TreeNodeData[] | undefined =>
      children.get(parentId)?.map(({ id, slug, name }) => ({ value: slug, label: name, children: under(id) }));
    return under(null) ?? [];
  }, [topics.data]);

  return (
    <Panel title="Topics" lead={topics.data && counted(topics.data.length, "active topic")}>
      <Loaded query={topics}>
        {() => (
          <Tree
            aria-label="Topics"
            data={roots}
            levelOffset="lg"
            renderNode={({ node, expanded, hasChildren, elementProps }) => (
              <Group gap={6} py={3} wrap="nowrap" {...elementProps}>
                <Box w={14} h={14} lh={0} flex="none">
                  {hasChildren && (expanded ? <ChevronDownIcon /> : <ChevronRightIcon />)}
                </Box>
                <Text size="sm">{node.label}</Text>
                <Text size="xs" c="dimmed" ff="monospace" ml="auto" ta="right">{node.value}</Text>
              </Group>
            )}
          />
        )}
      </Loaded>
    </Panel>
  );
}
