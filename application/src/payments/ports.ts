import type {
  Day,
  GatewayName,
  InvoiceKind,
  Localized,
  OrderKind,
  OrderMethod,
  OrderState,
  SaleCodeStanding,
} from '@hisn/domain';
import type { Input } from '../contract/endpoints.ts';
import type { Page, Paging } from '../contract/fields.ts';
import type { Basket, Bill, Buyer } from '../contract/payments.ts';
import type { RefundRow, Revenue, SaleCodeRow, SaleRow } from '../contract/sales.ts';
import type { Gateways, Money } from './gateway.ts';

export interface NewOrder extends Bill {
  readonly learnerId: string;
  readonly kind: OrderKind;
  readonly method: OrderMethod;
  /** The days or the coins that it buys. */
  readonly benefit: number;
  readonly basket: Basket | null;
  /** Null for a voucher, and once the account is erased. */
  readonly buyer: Buyer | null;
  readonly requestId?: string | null;
  readonly codeId?: string | null;
  /** The provider's checkout session or, for a renewal, its invoice. */
  readonly session?: string | null;
  readonly renewalId?: string | null;
}

export interface OrderProgress {
  readonly state: OrderState;
  readonly session: string | null;
  readonly reference: string | null;
  readonly renewalId: string | null;
  readonly payUrl: string | null;
  /** When the job next looks at it. */
  readonly checkAt: Date | null;
  readonly received: Money | null;
  readonly holdsStock: boolean;
  readonly tracking: string;
  readonly refunded: number;
}

export interface Order extends Omit<NewOrder, keyof OrderProgress>, OrderProgress {
  readonly id: string;
  readonly number: number;
  readonly createdAt: Date;
  readonly expiresAt: Date;
}

export interface NewRefund extends Pick<RefundRow, 'orderId' | 'amount' | 'reason' | 'takenBack'> {
  readonly actorId: string | null;
}

export interface Orders {
  /** Null when its session, or its buyer's request, has an order already. */
  add(order: NewOrder, expiresAt: Date): Promise<Order | null>;
  find(id: string): Promise<Order | null>;
  /** Makes other transactions wait for it. Refuses with `not-found`. */
  lock(id: string): Promise<Order>;
  update(id: string, changes: Partial<OrderProgress>): Promise<void>;
  remove(id: string): Promise<void>;
  ofRequest(learnerId: string, requestId: string): Promise<Order | null>;
  atGateway(gateway: GatewayName, session: string | undefined, reference: string | undefined): Promise<Order | null>;
  pendingOf(learnerId: string): Promise<Order[]>;
  due(limit: number): Promise<Order[]>;
  of(learnerId: string, paging: Paging): Promise<Page<Order>>;
  list(query: Input<'GET /api/admin/orders'>): Promise<Page<SaleRow>>;
  addRefund(refund: NewRefund): Promise<void>;
  refunds(query: Input<'GET /api/admin/refunds'>): Promise<Page<RefundRow>>;
  superAdminIds(): Promise<string[]>;
}

/** All that is printed, as it stood on the day. */
export interface InvoiceDocument extends Bill {
  readonly day: Day;
  readonly seller: { readonly name: Localized; readonly address: Localized; readonly vatNumber: string };
  readonly buyer: Buyer;
  readonly orderNumber: number;
  readonly method: OrderMethod;
  /** Null where the seller is not registered. */
  readonly vatPercent: number | null;
  readonly vat: number;
  /** The invoice that a credit note reduces. */
  readonly credits?: number;
}

export interface Invoice {
  readonly id: string;
  readonly kind: InvoiceKind;
  readonly number: number;
  readonly learnerId: string;
  readonly issuedAt: Date;
  readonly document: InvoiceDocument;
}

/** An invoice as the sales book lists it. A credit note's amounts are negative. */
export interface BookEntry
  extends Pick<Invoice, 'kind' | 'number'>, Pick<InvoiceDocument, 'day' | 'orderNumber' | 'method' | 'total' | 'vat'> {
  readonly sold: OrderKind;
  readonly buyerName: string;
  readonly buyerVatNumber: string;
}

export interface Invoices {
  /** Takes the next number of its kind, which a failed transaction gives back. Call it late: others wait for it. */
  issue(kind: InvoiceKind, order: Order, document: InvoiceDocument): Promise<void>;
  find(id: string): Promise<Invoice | null>;
  ofOrder(orderId: string): Promise<Invoice[]>;
  between(from: Day, to: Day): Promise<BookEntry[]>;
  revenue(from: Day, to: Day, by: 'day' | 'month'): Promise<Omit<Revenue, 'from' | 'to' | 'net'>>;
}

export type SaleCode = Pick<SaleCodeRow, 'id' | 'kind' | 'value' | 'scope'> & SaleCodeStanding;

export interface SaleCodes {
  /** Makes other transactions that use the code wait. An order that is not cancelled counts as a use. */
  lock(typed: string, buyerId: string): Promise<SaleCode | null>;
  /** Refuses with `code-taken`. */
  add(codes: readonly string[], terms: Omit<Input<'POST /api/admin/codes'>, 'code' | 'count'>): Promise<void>;
  setActive(id: string, active: boolean): Promise<boolean>;
  textOf(id: string): Promise<string>;
  list(query: Input<'GET /api/admin/codes'>): Promise<Page<SaleCodeRow>>;
}

export interface PaymentPorts {
  readonly gateways: Gateways;
  readonly invoices: Invoices;
  readonly orders: Orders;
  readonly saleCodes: SaleCodes;
}
