import "./workspaces.ts";
import "./isolation.ts";
import "./health.ts";
import "./erasure.ts";
