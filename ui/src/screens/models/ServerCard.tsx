import { Button } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import { backend, type ModelsView, type Server } from "../../backend/backend";
import { Item } from "../../parts/Item";
import { RemoveButton } from "../../parts/RemoveButton";
import { StaysHere } from "../../parts/StaysHere";
import { describePrice, describeRecipient, readyModel } from "./describe";
import { ServerDialog } from "./ServerDialog";

export function ServerCard({ server, models }: { server: Server; models: ModelsView }) {
  const [isChanging, setChanging] = useState(false);
  const model = readyModel(models, server.name);
  const name = model?.title ?? server.name;
  const isHere = model?.recipient === null;
  const actions = (
    <>
      <Button variant="default" size="xs" onClick={() => setChanging(true)}>
        {t("server.change")}
      </Button>
      <RemoveButton name={name} help={t("server.removeHelp")} action={() => backend.removeServer(server.name)} />
    </>
  );
  return (
    <Item
      name={name}
      marks={isHere && <StaysHere pill />}
      detail={model && !isHere ? `${describeRecipient(model)}\n${describePrice(model.price)}` : server.base_url}
      actions={actions}
    >
      {isChanging && <ServerDialog saved={server} onClose={() => setChanging(false)} />}
    </Item>
  );
}
