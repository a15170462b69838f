import { Alert, Button, Card, Center, Code, PasswordInput, Stack, Text, TextInput, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Form } from "../parts/form.tsx";
import { project } from "../project/address.ts";
import { signIn } from "../project/session.ts";
import { Brand } from "./brand.tsx";

export function SignIn({ linkProblem, onSignedIn }: { linkProblem?: string; onSignedIn(): unknown }) {
  const attempt = useMutation({ mutationFn: signIn, onSuccess: () => onSignedIn() });
  const problem = attempt.error?.message ?? linkProblem;

  return (
    <Center component="main" mih="100dvh" p="md">
      <Card w={400} p="xl" shadow="sm">
        <Form onSubmit={(field) => attempt.mutate({ email: field("email"), password: field("password") })}>
          <Stack>
            <Brand />
            <Title order={1}>Sign in</Title>
            {problem && <Alert color="red">{problem}</Alert>}
            <TextInput name="email" label="E-mail" type="email" autoComplete="username" required autoFocus />
            <PasswordInput name="password" label="Password" autoComplete="current-password" required />
            <Button type="submit" loading={attempt.isPending}>Sign in</Button>
            {project.isLocal && (
              <Text size="sm" c="dimmed">
                On this machine you need no account. For a link that signs you in, run{" "}
                <Code>factloom console link</Code>
              </Text>
            )}
          </Stack>
        </Form>
      </Card>
    </Center>
  );
}
