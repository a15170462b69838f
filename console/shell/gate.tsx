import { Button, Center, Loader } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Empty } from "../parts/empty.tsx";
import { Failure } from "../parts/failure.tsx";
import { db } from "../project/client.ts";
import { openSession, reloadOnNewUser } from "../project/session.ts";
import { ViewerContext, viewerOf } from "../project/viewer.ts";
import { Frame } from "./frame.tsx";
import { SignIn } from "./sign-in.tsx";

reloadOnNewUser();

/** Lets in operators and the members of workspaces. */
export function Gate() {
  const { data: session, error, refetch } = useQuery({ queryKey: ["session"], queryFn: openSession });
  const [workspaceId, setWorkspaceId] = useSessionStorage<string | null>({
    key: "workspace",
    defaultValue: null,
    getInitialValueInEffect: false,
  });

  if (!session) {
    return (
      <Center h="100dvh" p="md">
        {error ? <Failure error={error} retry={refetch} /> : <Loader role="status" aria-label="Loading" />}
      </Center>
    );
  }
  if (!session.account) return <SignIn linkProblem={session.linkProblem} onSignedIn={refetch} />;

  const viewer = viewerOf(session.account, workspaceId);
  if (!viewer.isOperator && !viewer.workspace) {
    return (
      <Center h="100dvh">
        <Empty title="This account has no access yet" hint={`Ask an operator to add ${viewer.name} to a workspace.`}>
          <Button variant="default" onClick={() => db.auth.signOut({ scope: "local" })}>Sign out</Button>
        </Empty>
      </Center>
    );
  }
  return (
    <ViewerContext value={viewer}>
      <Frame onChooseWorkspace={setWorkspaceId} />
    </ViewerContext>
  );
}
