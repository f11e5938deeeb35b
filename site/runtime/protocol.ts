// The JSON that the page and Python exchange. The types are generated from py/smallworlds/api.
import type { Operations, TooltipRequest } from "../generated/schemas.ts";

export type {
  ErrorResponseInput as ErrorResponse,
  FigureResponse as Figure,
  Stat,
  TableResponse as Table,
  ViewResponse as View,
} from "../generated/schemas.ts";

export type FigureName = TooltipRequest["figure"];
export type OperationName = keyof Operations;
export type OperationRequest<Name extends OperationName> = Operations[Name]["request"];
export type OperationResponse<Name extends OperationName> = Operations[Name]["response"];
