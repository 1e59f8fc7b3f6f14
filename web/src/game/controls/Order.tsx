/** A button that gives one command. Unless a view has said whether it is allowed, the button asks the server itself. */
import type { ComponentProps } from "preact";
import { type Command, command, useCheck } from "../api/realm";
import type { Shapes } from "../api/routes";
import { Act } from "./Act";

interface OrderProps extends Omit<ComponentProps<typeof Act>, "run"> {
  gives: Command;
  after?(applied: Shapes["Applied"]): void;
}

export function Order({ gives, after, action, ...rest }: OrderProps) {
  const checked = useCheck(!action && gives);
  return <Act {...rest} action={action ?? checked} run={() => command(gives).then(after)} />;
}
