import { useQuery } from "@tanstack/react-query";
import { getSpend } from "../../shared/models/spend.ts";
import { db } from "../project/client.ts";
import { REFRESH_MS } from "./activity.ts";

export const useSpend = () =>
  useQuery({ queryKey: ["spend"], queryFn: () => getSpend(db), refetchInterval: REFRESH_MS });
