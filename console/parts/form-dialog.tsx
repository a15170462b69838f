import { Button, type ButtonProps, Group, Modal, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { PropsWithChildren } from "react";
import { useAction } from "../project/queries.ts";
import { Form } from "./form.tsx";

interface Props<Result> {
  /** Of the button that opens it. */
  label: string;
  button?: ButtonProps & { "aria-label"?: string };
  title: string;
  confirm: string;
  isDestructive?: boolean;
  act(field: (name: string) => string): Promise<Result>;
  describe(result: Result): string;
}

/** A button that asks, in a dialog, for some fields or only for a yes. The dialog stays open if the action fails. */
export function FormDialog<Result>(
  { label, button, title, confirm, isDestructive, act, describe, children }: PropsWithChildren<Props<Result>>,
) {
  const [isOpen, { open, close }] = useDisclosure();
  const action = useAction(act, describe);
  return (
    <>
      <Button variant="default" onClick={open} {...button}>{label}</Button>
      <Modal opened={isOpen} onClose={close} title={title} size="lg">
        <Form onSubmit={(field) => action.mutate(field, { onSuccess: close })}>
          <Stack>
            {children}
            <Group justify="end">
              <Button variant="default" onClick={close}>Cancel</Button>
              <Button type="submit" color={isDestructive ? "red" : undefined} loading={action.isPending}>
                {confirm}
              </Button>
            </Group>
          </Stack>
        </Form>
      </Modal>
    </>
  );
}
