import { inject, injectable } from 'inversify';
import { MODULE_LEVELS, SKILL_CATEGORY_IDS } from '@hisn/domain';
import { ModulesScreen, type ModuleFilters, type ModulesModel } from '@hisn/ui-kit/screens/learning/modules-screen.tsx';
import { Api } from '../http/api.ts';
import { Navigation } from '../routing/navigation.ts';
import { page } from '../routing/page.tsx';
import { queryPaging } from '../routing/query-state.ts';
import { Resource } from '../state/resource.ts';

const PAGE_SIZE = 24;

const VIEWS: Partial<Record<string, { completed?: boolean; bookmarked?: boolean }>> = {
  unfinished: { completed: false },
  completed: { completed: true },
  bookmarked: { bookmarked: true },
};

@injectable()
class ModulesStore {
  private readonly modules = new Resource(
    () => {
      const { search, difficulty, category, show } = this.filters;
      return this.api.call('GET /api/learning/modules', {
        search: search.slice(0, 200),
        difficulty: MODULE_LEVELS.find((level) => level === difficulty),
        category: SKILL_CATEGORY_IDS.find((id) => id === category),
        ...VIEWS[show],
        limit: PAGE_SIZE,
        offset: queryPaging(this.navigation, PAGE_SIZE).offset,
      });
    },
    { debounceMs: 150 },
  );

  constructor(
    @inject(Api) private readonly api: Api,
    @inject(Navigation) private readonly navigation: Navigation,
  ) {}

  get model(): ModulesModel {
    return {
      modules: this.modules.remote,
      filters: this.filters,
      filter: (changes) => this.navigation.setQuery({ ...changes, page: null }),
      paging: queryPaging(this.navigation, PAGE_SIZE),
    };
  }

  private get filters(): ModuleFilters {
    const read = (name: string): string => this.navigation.query(name);
    return { search: read('search'), difficulty: read('difficulty'), category: read('category'), show: read('show') };
  }
}

export default page(ModulesStore, ModulesScreen);
