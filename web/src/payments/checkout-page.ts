import { inject, injectable } from 'inversify';
import type { Basket, Buyer, Quote } from '@hisn/application/contract/payments.ts';
import type { PaymentMethod } from '@hisn/domain';
import { CheckoutScreen, type CheckoutModel } from '@hisn/ui-kit/screens/payments/checkout-screen.tsx';
import { orderHref } from '@hisn/ui-kit/screens/payments/links.ts';
import { Session } from '../accounts/session.ts';
import { Api } from '../http/api.ts';
import { problemFrom } from '../http/request-failure.ts';
import { newRequestId } from '../http/request-id.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { Cart } from '../shop/cart.ts';
import { Command } from '../state/command.ts';
import { Resource } from '../state/resource.ts';

/** The reverse of `checkoutHref`. The server judges what it names. */
function basketIn(navigation: Navigation): Basket {
  const [packId, items] = [navigation.query('pack'), navigation.query('items')];
  if (packId) return { kind: 'coins', packId };
  if (!items) return { kind: 'premium', planId: navigation.query('plan') || 'premium' };
  const pairs = items.split(',').map((item) => item.split(':'));
  return {
    kind: 'goods',
    items: pairs.map(([variantId = '', quantity]) => ({ variantId, quantity: Number(quantity) })),
  };
}

@injectable()
class CheckoutStore {
  private readonly basket = basketIn(this.navigation);
  private readonly visit = newRequestId();
  private code = '';
  private readonly quote = new Resource(() => this.quoteWith(this.code));

  private readonly applyCode = new Command(async (code: string) => {
    const quote = await this.quoteWith(code);
    this.code = code;
    this.quote.set(quote);
  });

  private readonly place = new Command(async (form: { method?: PaymentMethod; buyer: Buyer }) => {
    const { basket, code } = this;
    const expectedTotal = this.quote.data?.total;
    // The same choice sent again, as after a time-out, is the same order.
    const requestId = `${this.visit}/${form.method}/${expectedTotal}`;
    const order = await this.api
      .call('POST /api/orders', { ...form, basket, code, expectedTotal, requestId })
      .catch(this.requote);
    if (basket.kind === 'goods') this.cart.clear();
    // Going back from the provider's page then leads to the order.
    this.navigation.go(orderHref(order.id), { replace: true });
    if (order.payUrl) window.location.assign(order.payUrl);
  });

  private readonly requote = (error: unknown): never => {
    const { code } = problemFrom(error);
    if (code.startsWith('code-')) this.code = '';
    if (/^(code-|price-changed|payment-method)/.test(code)) void this.quote.refresh();
    throw error;
  };

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Session) private readonly session: Session,
    @inject(Navigation) private readonly navigation: Navigation,
    @inject(Cart) private readonly cart: Cart,
  ) {}

  get model(): CheckoutModel {
    return {
      kind: this.basket.kind,
      quote: this.quote.remote,
      fullName: this.session.account?.fullName ?? '',
      applyCode: this.applyCode.action,
      place: this.place.action,
    };
  }

  private quoteWith(code: string): Promise<Quote> {
    return this.api.call('POST /api/orders/quote', { basket: this.basket, code });
  }
}

export default page(CheckoutStore, CheckoutScreen);
