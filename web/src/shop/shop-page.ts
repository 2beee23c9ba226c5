import { inject, injectable } from 'inversify';
import { ShopScreen, type ShopModel } from '@hisn/ui-kit/screens/shop/shop-screen.tsx';
import { Api } from '../http/api.ts';
import { everyPage } from '../http/every-page.ts';
import { page } from '../routing/page.tsx';
import { Resource } from '../state/resource.ts';
import { Cart } from './cart.ts';

@injectable()
class ShopStore {
  /** Every page of it, since the cart may hold any product. */
  private readonly shop = new Resource(() => everyPage((offset) => this.api.call('GET /api/products', { offset })));

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Cart) private readonly cart: Cart,
  ) {}

  get model(): ShopModel {
    return { shop: this.shop.remote, cart: this.cart.quantities, onQuantity: this.cart.set };
  }
}

export default page(ShopStore, ShopScreen);
