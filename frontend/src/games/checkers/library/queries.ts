import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import type { Problem } from "../../../session/problem";
import { useMe } from "../../../session/site";
import type { Schemas } from "../../../session/types";

export type Library = Schemas["Library"];
export type LibraryFile = Schemas["LibraryFile"];
type Variant = Schemas["LibraryVariant"];

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

interface Search {
  q?: string;
  file?: string;
  cursor?: string;
}

/** Milliseconds between looks at an import's progress. */
const pollMs = 500;

export const isImporting = ({ status }: LibraryFile): boolean => status === "queued" || status === "importing";

/** The files come first. Games that were read beside them could be from an import that the files show as over. */
export async function refreshLibrary(): Promise<void> {
  await reread("libraryFiles");
  await reread("library");
}

export function useLibrary(): UseQueryResult<Library> {
  return useQuery({
    queryKey: ["libraryFiles", useMe()?.id],
    queryFn: () => ask(api.GET("/api/v1/library/files")),
    refetchInterval: ({ state }) => (state.data?.items.some(isImporting) ? pollMs : false),
  });
}

/** It is read again whenever an import begins or ends, or a file goes. */
export function useGames(query: Search, files: LibraryFile[]): UseQueryResult<Page<Schemas["LibraryGameSummary"]>> {
  const settled = files.filter((file) => !isImporting(file)).map(({ id }) => id);
  return useQuery({
    queryKey: ["library", useMe()?.id, "games", query, settled],
    queryFn: () => ask(api.GET("/api/v1/library/games", { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

export function useGame(id: string): UseQueryResult<Schemas["LibraryGame"]> {
  return useQuery({
    queryKey: ["libraryGame", id],
    queryFn: () => ask(api.GET("/api/v1/library/games/{id}", { params: { path: { id } } })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

export function useRefusals(id: string): UseInfiniteQueryResult<InfiniteData<Page<Schemas["LibraryRefusal"]>>> {
  return useInfiniteQuery({
    queryKey: ["library", id, "refusals"],
    queryFn: ({ pageParam: cursor }) =>
      ask(api.GET("/api/v1/library/files/{id}/refusals", { params: { path: { id }, query: { cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    gcTime: 0,
  });
}

export function useReread(id: string): UseMutationResult<LibraryFile, Problem, Variant | undefined> {
  return useMutation({
    mutationFn: (variant) =>
      ask(api.POST("/api/v1/library/files/{id}/reread", { params: { path: { id } }, body: { variant } })),
    onSuccess: refreshLibrary,
  });
}

export function useDelete(id: string): UseMutationResult<unknown, Problem, void> {
  return useMutation({
    mutationFn: () => ask(api.DELETE("/api/v1/library/files/{id}", { params: { path: { id } } })),
    onSettled: refreshLibrary,
  });
}
