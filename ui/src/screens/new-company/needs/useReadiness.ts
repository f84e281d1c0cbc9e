import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type Company, type NeedKind, type Readiness } from "../../../backend/backend";
import { UNFED } from "../../../backend/queries";

/** `key` tells one company from another, so that a large chart need not be compared at every drawing. */
export function useReadiness(key: string | number, company: Company) {
  return useQuery({
    queryKey: ["models", "readiness", key, company.name],
    queryFn: () => backend.readiness(company),
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...UNFED,
  });
}

export const isAboutModel = (kind: NeedKind) => kind !== "web_search" && kind !== "sandbox";

export function aboutHowLong({ least_minutes: least, most_minutes: most }: Readiness): string {
  return least === most ? t("needs.minutes", { count: most }) : t("needs.minutesBetween", { least, most });
}
