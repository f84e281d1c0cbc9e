import { queryOptions, useMutation, useQuery, useQueryClient, useSuspenseQuery } from "@tanstack/react-query";
import { type Alerts, type AlertsView, backend } from "../../backend/backend";
import { UNFED } from "../../backend/queries";

const alertsQuery = queryOptions({ queryKey: ["preferences", "alerts"], queryFn: () => backend.alerts() });

/** A change shows at once, and is taken back if it is refused. */
export function useAlerts() {
  const client = useQueryClient();
  // The tray and the list of what starts at login can change behind Bureau's back.
  const view = useSuspenseQuery({ ...alertsQuery, refetchOnMount: "always" }).data;
  const saving = useMutation({
    mutationFn: (save: () => Promise<unknown>) => save(),
    onSettled: () => client.invalidateQueries(alertsQuery),
  });
  function show(changed: Partial<AlertsView>, save: () => Promise<unknown>) {
    client.setQueryData(alertsQuery.queryKey, { ...view, ...changed });
    saving.mutate(save);
  }
  return {
    ...view,
    refusal: saving.error,
    change(part: Partial<Alerts>) {
      const alerts = { ...view.alerts, ...part };
      show({ alerts }, () => backend.setAlerts(alerts));
    },
    startAtLogin: (on: boolean) => show({ starts_at_login: on }, () => backend.setStartAtLogin(on)),
  };
}

/** Looks by itself once each time that the window opens, where the boss allows it. */
export function useUpdate() {
  const view = useQuery(alertsQuery).data;
  return useQuery({
    queryKey: ["update"],
    queryFn: () => backend.findUpdate(),
    enabled: Boolean(view?.offers_updates && view.alerts.looks_for_updates),
    retryOnMount: false,
    refetchOnWindowFocus: false,
    ...UNFED,
  });
}
