import { ExclamationTriangleIcon } from "@heroicons/react/24/outline";
import { Alert, Button, Text } from "@mantine/core";

export function Failure({ error, retry }: { error: Error; retry(): unknown }) {
  return (
    <Alert color="red" title="This could not be loaded" icon={<ExclamationTriangleIcon />}>
      <Text size="sm">{error.message}</Text>
      <Button variant="default" size="xs" mt="sm" onClick={() => retry()}>Try again</Button>
    </Alert>
  );
}
