import { Argument, Command, Option } from "@commander-js/extra-typings";
import { createWorkspaces, MEMBER_ROLES } from "../../shared/catalog/tenants/workspaces.ts";
import { CONFIRMATION, finishErasure } from "../erasure.ts";
import { targetCommand, workspaceId } from "../options.ts";
import { columns, counted, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const workspaceArgument = () => new Argument("<workspace>", "its id").argParser(workspaceId);

const list = targetCommand("list", "show the workspaces")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await createWorkspaces(db).list(), (workspaces) =>
        workspaces.length === 0 ? "No workspaces." : columns([
          ["id", "members", "sources", "own", "name"],
          ...workspaces.map((
            { id, name, members, sources, customSources, isBeingErased },
          ) => [id, members, sources, customSources, isBeingErased ? `${name} (being erased)` : name]),
        ]));
    })
  );

const create = targetCommand("create", "make a workspace, and print its id")
  .argument("<name>")
  .action((name, options) =>
    withTarget(options, "brings own data", async ({ db }) => {
      printResult(options, { id: await createWorkspaces(db).create(name) }, ({ id }) => id);
    })
  );

const members = targetCommand("members", "show a workspace's members")
  .addArgument(workspaceArgument())
  .action((workspace, options) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await createWorkspaces(db).listMembers(workspace), (members) =>
        members.length > 0 ? columns(members.map(({ email, role }) => [email, role])) : "No members.");
    })
  );

const addMember = targetCommand("add-member", "let a signed-up user into a workspace, or change their role")
  .addArgument(workspaceArgument()).argument("<email>")
  .addOption(new Option("--role <role>", "a manager may change its sources").choices(MEMBER_ROLES).default("reader"))
  .action((workspace, email, { role, ...options }) =>
    withTarget(options, "brings own data", async ({ db }) => {
      await createWorkspaces(db).setMember(workspace, email, role);
      printResult(options, { email, role }, () => `${email} is now a ${role}.`);
    })
  );

const removeMember = targetCommand("remove-member", "take a user out of a workspace")
  .addArgument(workspaceArgument()).argument("<email>")
  .action((workspace, email, options) =>
    withTarget(options, "writes", async ({ db }) => {
      await createWorkspaces(db).setMember(workspace, email);
      printResult(options, { email, role: null }, () => `${email} is not a member.`);
    })
  );

const select = targetCommand("select", "have a workspace follow catalog sources")
  .addArgument(workspaceArgument()).argument("<sources...>", "ids from: factloom catalog list")
  .action((workspace, sources, options) =>
    withTarget(options, "brings own data", async ({ db }) => {
      const selected = await createWorkspaces(db).selectSources(workspace, sources);
      printResult(options, { selected }, () => `Selected ${counted(selected, "more source")}.`);
    })
  );

const deselect = targetCommand("deselect", "have a workspace stop following catalog sources")
  .addArgument(workspaceArgument()).argument("<sources...>")
  .action((workspace, sources, options) =>
    withTarget(options, "writes", async ({ db }) => {
      const deselected = await createWorkspaces(db).deselectSources(workspace, sources);
      printResult(options, { deselected }, () => `Deselected ${counted(deselected, "source")}.`);
    })
  );

const addSource = targetCommand("add-source", "give a workspace a source of its own, and print its id")
  .addArgument(workspaceArgument()).argument("<url>", "a feed, or a site whose feed the first poll finds")
  .option("--feed", "it is a feed: do not search the site, or read its robots.txt")
  .option("--name <name>", "what to call it (default: its host)")
  .option("--language <tag>", "of articles that state none (default: en)")
  .option("--category <labels...>", "what it is about")
  .action((workspace, url, { feed: isFeed, name, language, category: categories, ...options }) =>
    withTarget(options, "brings own data", async ({ db }) => {
      const source = { url, isFeed, name, language, categories };
      printResult(options, { id: await createWorkspaces(db).addSource(workspace, source) }, ({ id }) => id);
    })
  );

const erase = targetCommand("erase", "erase a workspace and all that it holds")
  .addArgument(workspaceArgument())
  .requiredOption(...CONFIRMATION)
  .action((workspace, options) =>
    withTarget(options, "writes", async (target) => {
      const erasure = await finishErasure(target, await createWorkspaces(target.db).erase(workspace));
      printResult(options, erasure, () => `Erased the workspace ${workspace}.`);
    })
  );

export const workspaceCommand = new Command("workspace").description("look after tenants")
  .addCommand(list, { isDefault: true }).addCommand(create).addCommand(members).addCommand(addMember)
  .addCommand(removeMember).addCommand(select).addCommand(deselect).addCommand(addSource).addCommand(erase);
